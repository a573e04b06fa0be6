class Farewell:
    async def __aenter__(self):
        pass

    async def __aexit__(self, *error):
        if n == 77:
            print("bye")

    def __await__(self):
        yield


async def waiting():
    async with Farewell():
        await Farewell()


n = int(input())
held = waiting()
held.send(None)
print(2 * n)
