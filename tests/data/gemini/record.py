"""Records the request that Google's SDK sends for the conversation of tests/cli/providers/gemini.rs.

    pip install google-genai
    python tests/data/gemini/record.py > tests/data/gemini/request.json
"""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from google import genai
from google.genai import types

recorded = {"sdk": f"google-genai {genai.__version__}"}


class Recorder(BaseHTTPRequestHandler):
    def do_POST(self):
        recorded["path"] = self.path
        recorded["key_header"] = next(name for name, value in self.headers.items() if "test-key" in value)
        recorded["body"] = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b"{}")


server = HTTPServer(("127.0.0.1", 0), Recorder)
threading.Thread(target=server.handle_request, daemon=True).start()
address = f"http://127.0.0.1:{server.server_port}"
client = genai.Client(api_key="test-key", http_options=types.HttpOptions(base_url=address, api_version="v1beta"))

call = types.FunctionCall(id="call00001", name="track", args={"parcel": "7"})
result = types.FunctionResponse(id="call00001", name="track", response={"output": "It arrives on Tuesday."})
tool = types.FunctionDeclaration(
    name="track",
    description="Find a parcel.",
    parameters_json_schema={"type": "object", "properties": {"parcel": {"type": "string"}}},
)
client.models.generate_content(
    model="mock",
    contents=[
        types.UserContent("When does parcel 7 arrive?"),
        types.ModelContent([types.Part(function_call=call, thought_signature="skip_thought_signature_validator")]),
        types.UserContent([types.Part(function_response=result)]),
    ],
    config=types.GenerateContentConfig(
        system_instruction="You track parcels.",
        tools=[types.Tool(function_declarations=[tool])],
        temperature=0.5,
        max_output_tokens=8192,
    ),
)
print(json.dumps(recorded, indent=2))
