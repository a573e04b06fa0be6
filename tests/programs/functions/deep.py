import sys
sys.setrecursionlimit(9999)
def solution(a, b):
    return a + b
