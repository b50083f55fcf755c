package task

import "testing"

func TestInstructions(t *testing.T) {
	for _, c := range []struct {
		heading, exercise, want string
		partial                 bool
	}{
		{"Solve:", "2x = 6", "solve 2*x = 6", false},
		{"Part B. Solve each of the following equations for t.", "a t = 6", "solve a*t = 6 for t", false},
		{"Solve, giving your answers correct to 2 d.p.", "x^2 = 6", "solve x^2 = 6, to 2 decimal places", false},
		{"Solve these equations for $0 \\le x < 2\\pi$. Draw a sketch first.", "sin x = 1", "solve sin(x) = 1, where 0 <= x < 2*pi", true},
		{"Solve by completing the square", "x^2 = 6x", "solve x^2 = 6*x by completing the square", false},
		{"Solve for the indicated variable.", "A = l w; w", "solve A = l*w for w", false},
		{"Make the letter in brackets the subject", "v = a t (t)", "solve v = a*t for t", false},
		{"Make x the subject of each formula:", "y = x + b", "solve y = x + b for x", false},
		{"Factorise fully", "x^2 - 9", "factor x^2 - 9", false},
		{"In exercises 1–4, simplify each expression.", "x + x", "simplify x + x", false},
		{"Write each as a single fraction", "1/x + 1", "simplify 1/x + 1", false},
		{"Differentiate with respect to t", "a t^2", "differentiate a*t^2 with respect to t", false},
		{"Find dy/dx for each of the following:", "y = x^2", "differentiate x^2", false},
		{"Evaluate when x = 3", "x^2 + 1", "evaluate x^2 + 1, where x = 3", false},
		{"Find the following integrals", "x^2", "integrate x^2", false},
		{"Find the rank and the eigenvalues of each matrix.", "[1, 0; 0, 2]", "find the rank and the eigenvalues of [1, 0; 0, 2]", false},
		{"Найдите производные следующих функций:", "y = x^2", "differentiate x^2", false},
		{"Решите неравенство и изобразите решение на прямой", "x + 1 > 2", "solve x + 1 > 2", true},
		{"Simplify. Assume that all variables are positive.", "sqrt(x^2 y)", "simplify sqrt(x^2*y), where x > 0; y > 0", true},
		{"Multiply.", "(x + 1)(x - 2)", "expand (x + 1)*(x - 2)", false},
		{"Find the set of values of x for which", "2x < 6", "solve 2*x < 6", false},
		{"Multiply.", "x/2 * 4/x", "simplify x/2*4/x", false},
		{"Add or subtract as indicated.", "1/2 + 1/3", "evaluate 1/2 + 1/3", false},
		{"Find the rank", "A = [1, 2; 2, 4]", "find the rank of A, where A = [1, 2; 2, 4]", false},
		{"Разложите на множители", "x^2 - 9", "factor x^2 - 9", false},
	} {
		i, ok := ReadInstruction(c.heading)
		got, err := Parse(i.On(c.exercise))
		if !ok || err != nil || got.String() != c.want || i.Partial != c.partial {
			t.Errorf("%s: got %+v, which makes %v (%v), want %s", c.heading, i, got, err, c.want)
		}
	}
}

func TestWhatIsNoInstruction(t *testing.T) {
	for _, heading := range []string{
		"Quadratic equations", "Show all your working.", "Write your answers in the boxes.", "Write in standard form", "Calculate the area of each triangle",
		"Find the perimeter:", "Solve 2x = 6", "Simplify a - b", "Factorise 360", "If 2x = 6, find x", "Постройте график",
	} {
		if i, ok := ReadInstruction(heading); ok {
			t.Errorf("%s: got %+v", heading, i)
		}
	}
}
