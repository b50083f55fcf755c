package chem

import (
	"math"
	"strconv"
	"strings"
)

// weights lists each element with its standard atomic weight, abridged as in a textbook's table.
// One that has no stable isotope has the mass number of its longest-lived.
const weights = `H 1.008 He 4.003 Li 6.94 Be 9.012 B 10.81 C 12.011 N 14.007 O 15.999 F 18.998 Ne 20.18
	Na 22.99 Mg 24.305 Al 26.982 Si 28.085 P 30.974 S 32.06 Cl 35.45 Ar 39.95 K 39.098 Ca 40.078
	Sc 44.956 Ti 47.867 V 50.942 Cr 51.996 Mn 54.938 Fe 55.845 Co 58.933 Ni 58.693 Cu 63.546 Zn 65.38
	Ga 69.723 Ge 72.63 As 74.922 Se 78.971 Br 79.904 Kr 83.798 Rb 85.468 Sr 87.62 Y 88.906 Zr 91.224
	Nb 92.906 Mo 95.95 Tc 98 Ru 101.07 Rh 102.91 Pd 106.42 Ag 107.87 Cd 112.41 In 114.82 Sn 118.71
	Sb 121.76 Te 127.6 I 126.9 Xe 131.29 Cs 132.91 Ba 137.33 La 138.91 Ce 140.12 Pr 140.91 Nd 144.24
	Pm 145 Sm 150.36 Eu 151.96 Gd 157.25 Tb 158.93 Dy 162.5 Ho 164.93 Er 167.26 Tm 168.93 Yb 173.05
	Lu 174.97 Hf 178.49 Ta 180.95 W 183.84 Re 186.21 Os 190.23 Ir 192.22 Pt 195.08 Au 196.97 Hg 200.59
	Tl 204.38 Pb 207.2 Bi 208.98 Po 209 At 210 Rn 222 Fr 223 Ra 226 Ac 227 Th 232.04
	Pa 231.04 U 238.03 Np 237 Pu 244 Am 243 Cm 247 Bk 247 Cf 251 Es 252 Fm 257`

var atomicMasses = func() map[string]float64 {
	all, fields := map[string]float64{}, strings.Fields(weights)
	for i := 0; i < len(fields); i += 2 {
		all[fields[i]], _ = strconv.ParseFloat(fields[i+1], 64) // the tests read every one
	}
	return all
}()

// AtomicMass returns that of an element, or 0 if the symbol is none.
func AtomicMass(symbol string) float64 { return atomicMasses[symbol] }

// Tables is the number of ways in which schools round the atomic masses.
const Tables = 4

// TableMasses returns an element's mass in each: in whole numbers but for chlorine's 35.5,
// the same with copper's 63.5 too, to one decimal, and to two.
func TableMasses(symbol string) [Tables]float64 {
	exact := AtomicMass(symbol)
	whole, tenths, hundredths := math.Round(exact), math.Round(exact*10)/10, math.Round(exact*100)/100
	switch symbol {
	case "Cl":
		return [...]float64{tenths, tenths, tenths, hundredths}
	case "Cu":
		return [...]float64{whole, tenths, tenths, hundredths}
	}
	return [...]float64{whole, whole, tenths, hundredths}
}

// TableMasses returns the molar mass, in g/mol, that each table gives.
func (s Species) TableMasses() (masses [Tables]float64) {
	for _, atoms := range s.Atoms {
		for i, mass := range TableMasses(atoms.Element) {
			masses[i] += float64(atoms.Count) * mass
		}
	}
	return masses
}

// Mass returns the molar mass in g/mol.
func (s Species) Mass() (mass float64) {
	for _, atoms := range s.Atoms {
		mass += float64(atoms.Count) * AtomicMass(atoms.Element)
	}
	return mass
}
