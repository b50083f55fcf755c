statement: '{{m(Zn)}} of zinc with copper sulfate gave {{m}} of copper. Find the percent yield.'
quantities: {m(Zn): {unit: g}, m: {unit: g, about: the actual yield}, n(Zn): {unit: mol}, m(Cu): {unit: g, about: the theoretical yield}, η: {unit: '%', about: the percent yield}}
given: {m(Zn): 3.25, m: 2.71}
find: η
formulas: {zinc: n(Zn) = m(Zn)/M(Zn), copper: m(Cu) = n(Zn) M(Cu), yield: η = m/m(Cu)}
