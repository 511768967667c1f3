# What `oneturn mock` answers to decision.json's model calls, in the order that they arrive. No model is involved.
order: arrival
replies:
  # The lead asks the researcher, who calls a function and reports.
  - tool_calls: [{ name: researcher, arguments: { task: Find churn for the last two quarters of 2026. } }]
  - tool_calls: [{ name: find_reports, arguments: { topic: churn } }]
  - text: 80 accounts cancelled in 2026-Q3, and 62 in 2026-Q4.

  # The lead asks the analyst.
  - tool_calls: [{ name: analyst, arguments: { task: Compare 80 cancellations with 62. } }]
  - tool_calls: [{ name: percent_change, arguments: { from: 80, to: 62 } }]
  - text: Cancellations fell by 22.5%.

  # The lead asks the writer, and decides.
  - tool_calls: [{ name: writer, arguments: { task: "Write up: cancellations fell by 22.5%, from 80 to 62." } }]
  - text: Churn fell by 22.5% in the last quarter of 2026. 62 accounts cancelled, down from 80.
  - json:
      next_step: complete
      summary: Churn fell by 22.5% in the last quarter of 2026. 62 accounts cancelled, down from 80.
      evidence_refs: []
      actions: []
      withdrawn: []
      waits: []
      human_request: null
