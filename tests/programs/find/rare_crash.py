import io, sys
text = sys.stdin.read()
assert int(text) != 777
sys.stdin = io.StringIO(text)
