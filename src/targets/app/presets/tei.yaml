path: /predict
target:
  # By default the server drops the end of a long text, and scores the rest.
  body: {inputs: "{{ content }}", truncate: false}
