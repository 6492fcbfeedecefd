package notation

// A Script is Lua that a record holds, between a line "script NAME [[" and a line "]]".
type Script struct {
	Name   string
	Source string // the lines between the brackets, each with its "\n"
	Line   int    // of the opening bracket in the file that it was read from; 0 if there is none
}
