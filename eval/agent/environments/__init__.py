"""The bundled tasks, one environment a file. All are model-written, and share no wording with the bank."""

from calltune.eval.agent.environments import apiary, archive, kennel, marina, pottery, theatre

BUNDLED = tuple(task for module in (apiary, archive, kennel, marina, pottery, theatre) for task in module.TASKS)
