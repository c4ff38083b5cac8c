"""A RAG server on LangChain, which embeds its notes as it starts: uvicorn rag_server:app"""

import json
from collections.abc import Iterator

from fastapi import FastAPI
from fastapi.responses import StreamingResponse
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.vectorstores import InMemoryVectorStore
from langchain_openai import ChatOpenAI, OpenAIEmbeddings
from pydantic import BaseModel

NOTES = [
    "The shop opens at nine. It closes at six, and on Saturdays at two.",
    "A refund reaches the customer's card within five working days.",
]
SYSTEM = "Answer from the notes between the <context> and </context> tags.\n<context>\n{context}\n</context>"

embeddings = OpenAIEmbeddings(model="text-embedding-3-small", check_embedding_ctx_length=False)
index = InMemoryVectorStore.from_texts(NOTES, embeddings)
prompt = ChatPromptTemplate([("system", SYSTEM), ("user", "{question}")])
chain = prompt | ChatOpenAI(model="gpt-5-mini") | StrOutputParser()
app = FastAPI()


class Question(BaseModel):
    question: str


@app.get("/health")
def health() -> str:
    return "ok"


@app.post("/ask")
def ask(asked: Question) -> StreamingResponse:
    context = "\n\n".join(it.page_content for it in index.similarity_search(asked.question, k=2))

    def events() -> Iterator[str]:
        for token in chain.stream({"context": context, "question": asked.question}):
            yield f"data: {json.dumps({'token': token})}\n\n"

    return StreamingResponse(events(), media_type="text/event-stream")
