class Node:
    def __repr__(self):
        return 'node'
nodes = [[[Node()]]]
print(0)
