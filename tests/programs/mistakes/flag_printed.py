def spare(n):
    is_prime = n % 7
    return is_prime


n = int(input())
spare(n)
is_prime = str(n)[-1] in "2379"  # here
if is_prime:
    print("yes")
else:
    print("no")
