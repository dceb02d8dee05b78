from calltune.cli import main

main()
