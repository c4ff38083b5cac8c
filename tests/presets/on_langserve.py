from fastapi import FastAPI
from langchain_core.runnables import RunnableLambda
from langserve import add_routes
from script import pieces


async def chain(prompt: str):
    for piece in pieces(prompt):
        yield piece


app = FastAPI()
add_routes(app, RunnableLambda(chain).with_types(input_type=str, output_type=str), path="/chain")
