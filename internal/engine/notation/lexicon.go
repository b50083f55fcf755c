package notation

import "strings"

// A cue is what a word tells about the formulas around it. A phrase has the cues of all its words.
type cue uint64

const (
	cueFiller      cue = 1 << iota // only that it is a word
	cueAnswer                      // what follows is the answer
	cueLet                         // it gives a letter a meaning
	cueResult                      // it follows from what came before
	cueCondition                   // it is supposed
	cueCase                        //
	cueReason                      // it only explains
	cueInstruction                 // the numbers near it are those of an operation
	cueOperand                     // the very next number is
	cueAside                       // they are some other quantity than the one sought
	cueRejection                   //
	cueNot                         //
	cuePlural                      // a rejection is of all the roots before it
	cueNone                        // with cueSolution, there are none
	cueHave                        // with cueNot, the same as cueNone
	cueSolution                    //
	cuePartly                      // "no solution" is said of one case
	cueEvery                       // with cueNumber or cueSolution, all are solutions
	cueNumber                      //
	cueWhole                       //
	cueExcept                      //
	cueEmpty                       //
	cueOr                          //
	cueAnd                         //
	cueTrial                       // the formula is only tried or supposed
	cueIndex                       // the number after it is an index: "body 2"
	cueOperation                   // it changes the number beside it: "half of 42"
	cueChange                      // "change in T" is not T
	cuePrecision                   // the number before it counts digits
	cueRoughly                     // it makes an "=" an "≈"
	cueVanishing                   // said of a denominator, it rejects a root
	cueQuantity                    // with "=" after it, it names some other quantity than the one sought
	cueReminder                    // a "not" beside it rejects nothing: "don't forget"
	cueBreak                       // it is no part of a name in words
)

func (c cue) has(some cue) bool { return c&some != 0 }

// lexicon lists the words that have cues, and the short ones that would pass for products.
// A star stands for any ending.
var lexicon = map[cue]string{
	cueFiller: `a i an am at be do go he id in is it me my of ok on to up us we bad but can day did end eq few had her him his how its may new
		now off old one our out own per put qed say see set she the too try two use was way who why yes yet you equal* sides side than
		back make made first only just cost single simply final* true check* domain oops hmm almost most best а в к о с у я ок`,
	cueAnswer:    "answer* ans отв ответ*",
	cueLet:       "let call denote пусть обознач* примем замена",
	cueResult:    "so then thus hence therefore gives giving get gets got implies means yields obtain result leaves leaving becomes finally окончательно значит итак тогда то отсюда откуда поэтому следовательно получ*",
	cueCondition: "if when where for with provided suppose assume assuming если при где когда для",
	cueCase:      "case случай",
	cueReason:    "because since as потому поскольку как тк ведь",
	cueInstruction: `add* subtract* multipl* divid* times plus minus take taking move moving cancel* squar* rais* expand* factor* simplif* solv*
		substitut* plug* collect* combin* using from into by step equation* line
		прибав* добав* вычт* вычит* отним* умнож* домнож* раздел* подел* делим перен* сократ* возвед* раскро* вынес* подстав* сложим на из шаг уравнени*`,
	cueOperand:   "by add subtract на прибавим вычтем",
	cueAside:     "possible candidate* multiples factors divisors pairs делители возможн* denominator* numerator* lcd lcm gcd gcf hcf top dim det discriminant sum product degree power angle period amplitude угол период знаменател* числител* дискриминант* нок нод ноз сумм* произведени* степен*",
	cueRejection: "reject* extraneous discard* exclud* spurious invalid impossible contradict* false wrong fails undefined outside посторонн* пост отбрас* отброс* исключ* лишн* невозможн* противореч* неверн* ложн*",
	cueNot:       "not no never neither cannot cant doesnt dont isnt arent wont не нет ни нельзя",
	cuePlural:    "both are neither arent dont оба подходят удовлетворяют посторонние являются",
	cueNone:      "no none нет",
	cueHave:      "have has exist* any имеет существу*",
	cueSolution:  "solution* soln* sol root roots zeros решени* корн* корен*",
	cuePartly:    "other more case here further other* других больше случае здесь",
	cueEvery:     "all any every infinitely infinite always все всех всегда любо* любы* бесконечно*",
	cueNumber:    "real* number* value* true always любо* любы* числ* действительн* всегда",
	cueWhole:     "integer* whole целы* цело*",
	cueExcept:    "except кроме",
	cueEmpty:     "empty inconsistent пустое несовместн*",
	cueOr:        "or или либо",
	cueAnd:       "and и",
	cueTrial:     "check* test* try trying verif* if suppose если провер* допустим предположим",
	cueIndex:     "part method way law body block object question problem figure stage способ закон тела тело задача рисунок",
	cueOperation: "half twice double triple third quarter squared cubed square cube root sine cosine tangent derivative conjugate function graph curve parabola функция график парабола производная первообразная половина треть четверть квадрат квадрате кубе корень синус косинус",
	cueChange:    "change rise increase decrease fall drop difference gain loss component",
	cuePrecision: "sf dp sig significant decimal знак* значащ*",
	cueRoughly:   "about approximately approx roughly around nearly примерно около приблизительно",
	cueVanishing: "makes zero vanish* обраща* нул* ноль",
	cueQuantity:  "term ratio difference coefficient modulus argument член разность коэффициент модуль аргумент",
	cueReminder:  "forget* forgot* забыва* забуд* забыл* забыть",
	cueBreak:     "the we i it is are was be now next also find found calculate use using that this which have has know here найдем найдём найти имеем это теперь далее",
}

// cuesOfWords is the lexicon by word. A stem keeps its star.
var cuesOfWords = func() map[string]cue {
	all := map[string]cue{}
	for c, list := range lexicon {
		for word := range strings.FieldsSeq(list) {
			all[word] |= c
		}
	}
	return all
}()

// cuesOf returns the cues of a word in lower case, or 0 if the lexicon lacks it.
func cuesOf(word string) cue {
	const longestStem = 24 // bytes
	c := cuesOfWords[word]
	for end := len("add"); end <= min(len(word), longestStem); end++ {
		c |= cuesOfWords[word[:end]+"*"]
	}
	return c
}

func (c cue) saysNoSolution() bool {
	return c.has(cueEmpty) || c.has(cueSolution) && (c.has(cueNone) || c.has(cueNot) && c.has(cueHave))
}

func (c cue) saysAnyNumber() bool {
	return c.has(cueEvery) && c.has(cueNumber|cueSolution|cueExcept) && !c.has(cueNot|cueWhole|cueRejection|cueInstruction)
}

// spokenSigns are the phrases that stand for a sign between two formulas.
var spokenSigns = byPhrase(map[rune]string{
	'=': "is|equals|is equal to|must be|равно|равен|равна",
	'≠': "is not|isnt|cannot be|cant be|can not be|must not be|is not equal to|does not equal|не равно|не равен|не равна",
	'<': "is less than|less than|is smaller than|меньше",
	'>': "is greater than|greater than|is more than|is bigger than|больше",
	'≤': "is at most|is less than or equal to|не больше",
	'≥': "is at least|is greater than or equal to|не меньше",
	'≈': "is about|is approximately|approximately|approx|примерно",
	'+': "plus|плюс", '-': "minus|минус", '*': "times|multiplied by|умножить на", '/': "divided by|over|делить на|разделить на",
	'∈': "belongs to|lies in|принадлежит",
})

func byPhrase(lists map[rune]string) map[string]rune {
	all := map[string]rune{}
	for r, list := range lists {
		for phrase := range strings.SplitSeq(list, "|") {
			all[phrase] = r
		}
	}
	return all
}
