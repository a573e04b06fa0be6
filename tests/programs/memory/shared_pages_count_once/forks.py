import os, time
table = b'1' * (60 << 20)
for _ in range(6):
    if not os.fork():
        COPY
        time.sleep(1)
        os._exit(0)
for _ in range(6): os.wait()
print(3)
