import sys
sys.exit(42 if int(input()) % 10 == int(open(sys.argv[2]).read()) % 10 else 43)
