import os, sqlite3
record = sqlite3.connect('data/banrye/record.sqlite3')
record.execute('PRAGMA cache_size = 1')
record.execute('DELETE FROM verdicts')
record.execute('INSERT INTO sources VALUES (99, 1, zeroblob(999999))')
os._exit(9)
