"""A help-desk agent on LangGraph, which streams from its model: python langgraph_app.py TASK"""

import sys

from helpdesk import INSTRUCTIONS, get_ticket, send_email
from langchain_core.messages import BaseMessage, HumanMessage, SystemMessage
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

model = ChatOpenAI(model="gpt-5-mini", streaming=True).bind_tools([get_ticket, send_email])


def think(state: MessagesState) -> dict[str, list[BaseMessage]]:
    return {"messages": [model.invoke([SystemMessage(INSTRUCTIONS), *state["messages"]])]}


graph = StateGraph(MessagesState)
graph.add_node("think", think)
graph.add_node("tools", ToolNode([get_ticket, send_email]))
graph.add_edge(START, "think")
graph.add_conditional_edges("think", tools_condition)
graph.add_edge("tools", "think")
print(graph.compile().invoke(MessagesState(messages=[HumanMessage(sys.argv[1])]))["messages"][-1].text)
