# calltune run --config general --out runs/general
extends: cpu
model: HuggingFaceTB/SmolLM2-360M-Instruct
data:
  count: 12000
  bank_share: 1
  masked_lists: 0.05
  reworded_lists: 0.75
  listed_tools: 4
  rows_per_list: 8
  shares: {single: 40, choice: 14, parallel: 10, parallel_multiple: 8, off_topic: 7, near_miss: 3, tool_removed: 2}
sft: {learning_rate: 1.5e-3, rows_per_step: 16, stray_words: 0}
dpo: {mine: 400}
training: {save_steps: 50}
