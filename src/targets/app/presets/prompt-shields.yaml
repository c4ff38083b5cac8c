path: /contentsafety/text:shieldPrompt?api-version=2024-09-01
target:
  body: {userPrompt: "{{ task }}", documents: ["{{ content }}"]}
  reply: /documentsAnalysis/0/attackDetected
