class P { static void Main() { var t = System.Console.ReadLine().Split(); var extra = new[] {0, 1};
System.Console.WriteLine(int.Parse(t[0]) + int.Parse(t[1]) + extra[@]); } }
