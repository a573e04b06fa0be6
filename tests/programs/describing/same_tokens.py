import sys
sys.exit(0 if open(sys.argv[2]).read().split()==open(sys.argv[3]).read().split() else 1)
