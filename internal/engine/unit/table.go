package unit

import (
	"math"
	"strings"
)

// The base dimensions, and those made from them.
var (
	pure        Dimension
	length      = Dimension{0: twelfths}
	mass        = Dimension{1: twelfths}
	duration    = Dimension{2: twelfths}
	current     = Dimension{3: twelfths}
	temperature = Dimension{4: twelfths}
	amount      = Dimension{5: twelfths}
	luminosity  = Dimension{6: twelfths}

	area       = length.Mul(length)
	volume     = area.Mul(length)
	frequency  = pure.Div(duration)
	speed      = length.Div(duration)
	force      = mass.Mul(speed).Div(duration)
	pressure   = force.Div(area)
	energy     = force.Mul(length)
	wattage    = energy.Div(duration)
	charge     = current.Mul(duration)
	voltage    = wattage.Div(current)
	resistance = voltage.Div(current)
	flux       = voltage.Mul(duration)
)

// A definition is one row of the table of units. Its lists are separated by
// spaces, and "_" stands for a space or a full stop inside a name.
type definition struct {
	latin, russian string // the symbol, then other short spellings
	words          string // "metre|s" is metre and metres
	dimension      Dimension
	scale          float64
	prefixes       string
}

// Not every prefix goes with every unit, or 2as and 3at would read as
// attoseconds and attotonnes.
const (
	common   = "f p n µ m k M G T"
	everyday = common + " c d da h"
	degree   = math.Pi / 180
	year     = 365.25 * 86400
	pound    = 0.45359237
	gravity  = 9.80665
)

var definitions = []definition{
	{"m", "м", "metre|s meter|s метр|а|ов", length, 1, everyday},
	{"g", "г гр", "gram|s gramme|s грамм|а|ов", mass, 1e-3, everyday},
	{"s sec secs", "с сек", "second|s секунд|а|ы|у", duration, 1, common},
	{"A", "А", "amp|s ampere|s ампер|а", current, 1, common},
	{"K", "К", "kelvin|s кельвин|а|ов", temperature, 1, "n µ m k M"},
	{"mol", "моль", "mole|s mols моля молей", amount, 1, common},
	{"cd", "кд", "candela|s", luminosity, 1, "m k"},

	{"Hz hz", "Гц", "hertz герц|а", frequency, 1, common + " P E"},
	{"N", "Н", "newton|s ньютон|а|ов", force, 1, common + " c da"},
	{"Pa", "Па", "pascal|s паскаль паскаля паскалей", pressure, 1, common + " h"},
	{"J", "Дж дж", "joule|s джоуль джоуля джоулей", energy, 1, common + " P E"},
	{"W", "Вт", "watt|s ватт|а", wattage, 1, common + " P"},
	{"C", "Кл", "coulomb|s кулон|а|ов", charge, 1, common},
	{"V", "В", "volt|s вольт|а", voltage, 1, common},
	{"Ω ohm ohms Ohm Ohms", "Ом ом", "ohm|s ома", resistance, 1, common},
	{"S", "См", "siemens", pure.Div(resistance), 1, "n µ m k M"},
	{"F", "Ф", "farad|s фарад|а", charge.Div(voltage), 1, "f p n µ m"},
	{"Wb", "Вб", "weber|s вебер|а", flux, 1, common},
	{"T", "Тл", "tesla|s тесла", flux.Div(area), 1, "p n µ m"},
	{"H", "Гн", "henry henries генри", flux.Div(current), 1, "p n µ m"},
	{"lm", "лм", "lumen|s", luminosity, 1, "k"},
	{"lx", "лк", "lux", luminosity.Div(area), 1, "k"},
	{"Bq", "Бк", "becquerel|s", frequency, 1, "m k M G T P"},
	{"Gy", "Гр", "gray|s", energy.Div(mass), 1, "µ m k"},
	{"Sv", "Зв", "sievert|s", energy.Div(mass), 1, "n µ m"},

	{"rad", "рад", "radian|s rads радиан|а", pure, 1, "µ m"},
	{"°", "", "", pure, degree, ""},
	{"deg", "град", "degree|s degs градус|а|ов", pure, degree, ""},
	{"sr", "ср", "steradian|s", pure, 1, ""},
	{"rev", "об", "revolution|s revs оборот|а|ов", pure, 1, ""},
	{"rpm RPM", "", "", frequency, 1.0 / 60, ""},
	{"%", "", "percent per_cent процент|а|ов", pure, 0.01, ""},
	{"‰", "", "", pure, 1e-3, ""},
	{"ppm", "", "", pure, 1e-6, ""},
	{"thousand", "тыс", "тысяч|а|и", pure, 1e3, ""},
	{"million", "млн", "миллион|а|ов", pure, 1e6, ""},
	{"billion", "млрд", "миллиард|а|ов", pure, 1e9, ""},
	{"dB", "дБ", "decibel|s децибел|а", pure, 1, ""},
	{"turns", "витков", "turn виток витка", pure, 1, ""},
	{"nucleon", "нуклон", "nucleon|s нуклона нуклонов", pure, 1, ""},
	{"atoms", "атомов", "atom атом|а", pure, 1, ""},
	{"molecules", "молекул", "molecule молекула молекулы", pure, 1, ""},
	{"photons", "фотонов", "photon фотон|а", pure, 1, ""},
	{"electrons", "электронов", "electron электрон|а", pure, 1, ""},

	{"°C ℃ °_C °_С degC deg_C", "", "celsius degree_C degrees_C degree_Celsius degrees_Celsius degrees_celsius " +
		"градус_Цельсия градуса_Цельсия градусов_Цельсия", temperature, 1, ""},
	{"°F ℉ °_F degF deg_F", "", "fahrenheit degree_F degrees_F degree_Fahrenheit degrees_Fahrenheit", temperature, 5.0 / 9, ""},
	{"K °_K °_К", "", "", temperature, 1, ""},

	{"min mins", "мин", "minute|s минут|а|ы|у", duration, 60, ""},
	{"h hr hrs", "ч", "hour|s час|а|ов", duration, 3600, ""},
	{"day d", "сут", "day|s сутки суток день дня дней", duration, 86400, ""},
	{"week", "нед", "week|s недели недель неделя", duration, 7 * 86400, ""},
	{"month", "мес", "month|s месяц|а|ев", duration, year / 12, ""},
	{"year yr yrs y", "год", "year|s года лет", duration, year, ""},

	{"L l ℓ", "л", "litre|s liter|s литр|а|ов", volume, 1e-3, "n µ m c d h k"},
	{"cc", "", "", volume, 1e-6, ""},
	{"ha", "га", "hectare|s гектар|а|ов", area, 1e4, ""},
	{"t", "т", "tonne|s тонн|а|ы|у", mass, 1e3, ""},
	{"u amu Da", "а.е.м. а_е_м аем", "dalton|s", mass, 1.66053906892e-27, ""},
	{"M", "М", "molar", amount.Div(volume), 1e3, "n µ m"},
	{"Å", "", "angstrom|s ангстрем|а", length, 1e-10, ""},
	{"au AU", "а.е. а_е", "", length, 149597870700, ""},
	{"ly", "", "light_year|s", length, 299792458 * year, ""},
	{"pc", "пк", "parsec|s", length, 3.0856775814913673e16, "k M G"},
	{"dpt", "дптр", "dioptre|s diopter|s", pure.Div(length), 1, ""},
	{"eV ev", "эВ", "electronvolt|s", energy, 1.602176634e-19, "µ m k M G T"},
	{"cal", "кал", "calorie|s калория калории калорий", energy, 4.184, "k M G"},
	{"Ci", "Ки", "curie|s кюри", frequency, 3.7e10, "p n µ m k M"},
	{"Btu BTU", "", "", energy, 1055.05585262, ""},
	{"Cal", "", "", energy, 4184, ""},
	{"erg", "эрг", "erg|s", energy, 1e-7, ""},
	{"Wh wh", "Втч", "", energy, 3600, "m k M G T"},
	{"Ah", "Ач", "", charge, 3600, "m"},
	{"hp", "", "horsepower", wattage, 550 * 0.3048 * pound * gravity, ""},
	{"PS", "л.с. л_с", "", wattage, 75 * gravity, ""},
	{"atm", "атм", "atmosphere|s", pressure, 101325, ""},
	{"bar", "бар", "bar|s", pressure, 1e5, "m k"},
	{"mmHg mm_Hg", "мм_рт._ст. мм_рт_ст", "", pressure, 133.322387415, ""},
	{"Torr torr", "торр", "", pressure, 101325.0 / 760, ""},
	{"kgf", "кгс", "", force, gravity, ""},

	{"in", "дюйм", "inch|es дюйма дюймов", length, 0.0254, ""},
	{"ft", "фут", "foot feet фута футов", length, 0.3048, ""},
	{"yd", "ярд", "yard|s", length, 0.9144, ""},
	{"mi", "миля", "mile|s мили миль", length, 1609.344, ""},
	{"mph", "", "", speed, 1609.344 / 3600, ""},
	{"kph kmph", "", "", speed, 1 / 3.6, ""},
	{"knot", "уз", "knot|s", speed, 1852.0 / 3600, ""},
	{"lb lbs", "фунт", "pound|s фунта фунтов", mass, pound, ""},
	{"oz", "", "ounce|s", mass, pound / 16, ""},
	{"lbf", "", "", force, pound * gravity, ""},
	{"psi", "", "", pressure, pound * gravity / (0.0254 * 0.0254), ""},
	{"acre", "акр", "acre|s", area, 4046.8564224, ""},
	{"ton tons", "", "short_ton|s", mass, 2000 * pound, ""},
	{"tsp", "", "teaspoon|s", volume, 3.785411784e-3 / 768, ""},
	{"tbsp", "", "tablespoon|s", volume, 3.785411784e-3 / 256, ""},
	{"fl_oz", "", "fluid_ounce|s", volume, 3.785411784e-3 / 128, ""},
	{"cup cups", "", "", volume, 3.785411784e-3 / 16, ""},
	{"pint pt", "", "pint|s", volume, 3.785411784e-3 / 8, ""},
	{"qt", "", "quart|s", volume, 3.785411784e-3 / 4, ""},
	{"gal", "", "gallon|s", volume, 3.785411784e-3, ""},
}

// A prefix is laid out as a [definition] is.
type prefix struct {
	latin, russian, words string
	scale                 float64
}

var prefixes = []prefix{
	{"f", "ф", "femto", 1e-15},
	{"p", "п", "pico пико", 1e-12},
	{"n", "н", "nano нано", 1e-9},
	{"µ u", "мк", "micro микро", 1e-6},
	{"m", "м", "milli милли", 1e-3},
	{"c", "с", "centi санти", 1e-2},
	{"d", "д", "deci деци", 1e-1},
	{"da", "да", "deca", 1e1},
	{"h", "г", "hecto гекто", 1e2},
	{"k K", "к", "kilo кило", 1e3},
	{"M", "М", "mega мега", 1e6},
	{"G", "Г", "giga гига", 1e9},
	{"T", "Т", "tera тера", 1e12},
	{"P", "П", "peta", 1e15},
	{"E", "Э", "exa", 1e18},
}

// runTogether lists the products that people write with no gap. Any two units
// will not do, as mgh and Vt are products of quantities.
const runTogether = "N·m kN·m N·s N·kg N·C N·A N·cm kg·m kg·K g·K g·cm g·mol g·dm kg·mol mol·K mol·dm mol·L " +
	"J·s J·K J·kg J·mol kJ·mol kJ·kg eV·s Pa·s W·m V·m Ω·m km·h km·s cm·s rad·s L·atm Н·м кН·м"

// hyphenated lists the products that books print with a hyphen.
var hyphenated = strings.Fields("N-m kN-m N-s kg-m g-cm J-s eV-s Pa-s kW-h kW-hr W-h A-h A-m Ω-m Ω-cm ft-lb ft-lbf lb-ft lbf-ft L-atm mol-K kg-K")
