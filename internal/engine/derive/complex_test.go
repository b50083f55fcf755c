package derive

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/slowtest"
)

// In these, each # is a small number that is not 0, and each @ a complex number whose argument is in the table.
var complexTasks = []string{
	"evaluate (# + #i)(# - #i) over C", "evaluate (# + #i)/(# - #i) over C", "evaluate (# - #i)^3 + i^(# + 20) over C",
	"evaluate 1/(# + i) + 1/(# - #i) over C", "evaluate |(# + i)/(# - #i)| over C", "evaluate conj(# + #i)*(# + i) - Re((# + i)^2) over C",
	"evaluate (# + sqrt(-#))(# - sqrt(-#)) over C", "evaluate (@)^(# + 4) over C", "evaluate (@)^6/(@)^5 over C", "evaluate arg(@) over C",
	"evaluate #e^(i pi/3) over C", "write @ in polar form", "write # - #i in polar form", "write (@)/(@) in polar form", "write -# in polar form",
	"write #cis(40°)*#cis(35°) in polar form", "simplify (a + #i)(a - #i) over C", "factor z^3 + #z over C",
	"solve z^2 + #z + 30 = 0 over C", "solve #z^2 + # = 0 over C", "solve (# + i)z + # = #i over C", "solve z^2 - #i z + # = 0 over C",
	"solve z^3 = #i over C", "solve z^4 + 16 = 0 over C", "solve z^5 = 1 over C", "solve z^3 - z^2 + #z - # = z^3 over C", "solve z^4 + 3z^2 - 4 = 0 over C",
	"solve (z + i)/(z - #) = #i over C", "solve i z + (# + 1)conj(z) = # + i over C", "solve |z| + z = 8 + 4i over C", "solve (x + iy)(# + i) = # - i over C",
	"solve z + i w = #, i z + w = # for z, w over C", "solve z^2 + z + # = 0 over C to 2 decimals",
}

func TestRevealsFinishComplexTasks(t *testing.T) {
	slowtest.Skip(t)
	random := rand.New(rand.NewPCG(13, 4))
	tabled := []string{"1 + i", "1 - i", "-2 + 2i", "sqrt(3) + i", "-1 - sqrt(3) i"}
	for range 3 {
		for _, text := range complexTasks {
			for strings.ContainsAny(text, "#@") {
				text = strings.Replace(text, "#", fmt.Sprint(2+random.IntN(7)), 1)
				text = strings.Replace(text, "@", tabled[random.IntN(len(tabled))], 1)
			}
			d, working := New(task.MustParse(text)), ""
			for hint, more := d.Next(t.Context()); more && hint.Reveal != "" && len(working) < 2000; hint, more = d.Next(t.Context()) {
				out, _ := d.Judge(t.Context(), hint.Reveal)
				if working += fmt.Sprintf("\n\t%s\t%v %s", hint.Reveal, out.Verdict, out.Code); out.Verdict != verdict.Correct {
					break
				}
			}
			if d.Progress() < 1 {
				t.Errorf("%s is not finished by its reveals:%s", text, working)
			}
			t.Log(text, working)
		}
	}
}
