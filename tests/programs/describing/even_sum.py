def valid(N, A):
    return sum(A) % 2 == 0
