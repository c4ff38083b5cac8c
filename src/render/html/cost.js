// @ts-check
// Tokens, money and time.

/**
 * @type {(usage: Expense, field: "cost" | "input_tokens" | "output_tokens" | "reasoning_tokens")
 *   => string}
 */
function spent(usage, field) {
  const amount = usage[field];
  if (amount === null) return "unknown";
  const floor = usage.trials_without_usage > 0 ? "at least " : "";
  return floor + (field === "cost" ? `$${amount.toFixed(4)}` : whole(amount));
}

function costSection() {
  const { groups, by } = summary;
  if (groups.length === 0) return null;
  return section(
    "cost",
    "Cost",
    table("Cost", groups, [
      nameColumn(by),
      {
        title: "Trials",
        cell: ({ key, usage }) => countLink("trials", { key, count: usage.trials }),
      },
      { title: "Tokens in", cell: (it) => spent(it.usage, "input_tokens") },
      { title: "Tokens out", cell: (it) => spent(it.usage, "output_tokens") },
      groups.some((it) => it.usage.reasoning_tokens) && {
        title: "Reasoning tokens",
        cell: (it) => spent(it.usage, "reasoning_tokens"),
      },
      { title: "Cost", cell: (it) => spent(it.usage, "cost") },
      { title: "Mean latency", cell: (it) => `${(it.usage.mean_latency_ms / 1000).toFixed(2)} s` },
    ]),
  );
}
