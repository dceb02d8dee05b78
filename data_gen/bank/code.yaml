phrasebooks:
  - tool:
      name: run_python
      description: Run Python code and return what it prints.
      parameters:
        type: object
        required: [code]
        properties:
          code: {type: string, description: The program to execute.}
    values:
      code: {patterns: ["print\\({~math_expression}\\)", "print\\(len\\('{~word}'\\)\\)", "print\\(sum\\(range\\({~year_digits}\\)\\)\\)"]}
    requests:
      - "(run|execute) this[ in Python]: {code}"
      - "what does {code} (print|output)?"
      - "{code} - try that in the interpreter"
