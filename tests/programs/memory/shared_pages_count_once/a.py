from multiprocessing import Pool
with Pool(2) as pool: print(sum(pool.map(int, input().split())))
