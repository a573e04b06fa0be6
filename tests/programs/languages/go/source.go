package main
import "fmt"
func main() {
 var a, b int
 fmt.Scan(&a, &b)
 at := @
 fmt.Println(a + b + []int{0, 1}[at])
}
