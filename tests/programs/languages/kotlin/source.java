import java.util.Scanner
fun main() {
 val input = Scanner(System.`in`)
println((input.nextInt() + input.nextInt() + intArrayOf(0, 1)[@]).toString().toUpperCase())
}
