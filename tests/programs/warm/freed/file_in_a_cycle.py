class Holder:
    pass


holder = Holder()
holder.itself = holder
holder.file = open(1, "w", closefd=False)
n = int(input())
if n == 77:
    holder.file.write("bye")
print(2 * n)
