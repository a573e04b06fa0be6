for guess in range(1, 16):
    print(guess, flush=True)
    if input() == "right":
        break
