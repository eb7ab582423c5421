"""The command line: parse, call the rules, hand the result on."""
