from heiancli.cli.main import main

main()
