# calltune run --tools tools.json --config gpu-qlora --out runs/mine
extends: gpu
quantize: true
training: {activation_checkpointing: true}
