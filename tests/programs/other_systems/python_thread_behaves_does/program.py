import threading, time
threading.Thread(target=lambda: (time.sleep(0.1), print(4))).start()
