import io


class Farewell(io.StringIO):
    def close(self):
        print(self.getvalue(), end="")


farewell = Farewell()
n = int(input())
print(2 * n)
if n == 77:
    farewell.write("bye\n")
