# What a problem's description may call a substance that a student writes by its formula, as in n(Al).

Al: aluminium aluminum алюмини
C: carbon углерод
Ca: calcium кальци
Cl2: chlorine хлор
Cu: copper медь меди
Fe: iron желез
H2: hydrogen водород
H2O: water вода воды
K: potassium калия калий
Mg: magnesium магни
N2: nitrogen азот
NH3: ammonia аммиак
Na: sodium натри
O2: oxygen кислород
S: sulfur sulphur сера серы
Zn: zinc цинк
CH4: methane метан
CO2: dioxide углекисл
CaCO3: carbonate limestone карбонат известняк
H2SO4: sulfuric sulphuric серн
HCl: hydrochloric солян
NaCl: salt соль соли
NaOH: hydroxide alkali гидроксид щелоч щёлоч
