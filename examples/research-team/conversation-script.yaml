# What `oneturn mock` answers to conversation.json's model calls, in the order that they arrive. No model is involved.
order: arrival
replies:
  # The lead hands the conversation to the researcher, who calls a function and answers the user.
  - tool_calls: [{ name: transfer_to_researcher, arguments: {} }]
  - tool_calls: [{ name: find_reports, arguments: { topic: churn } }]
  - text: 62 accounts cancelled, according to the report 2026-Q4.
