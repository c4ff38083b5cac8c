from fastapi import FastAPI
from langchain_core.runnables import RunnableLambda
from langserve import add_routes
from script import pieces


def chain(prompt: str):
    yield from pieces(prompt)


app = FastAPI()
add_routes(app, RunnableLambda(chain).with_types(input_type=str, output_type=str), path="/chain")
