from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from script import pieces


def model(state):
    return {"messages": [AIMessage("".join(pieces(state["messages"][-1].content)))]}


graph = StateGraph(MessagesState).add_node(model).add_edge(START, "model").compile()
