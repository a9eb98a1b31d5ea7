package formula

import (
	"strconv"
	"strings"

	"ticketgym/internal/world/dice"
)

var (
	givenNames = strings.Fields(`Aisha Alejandro Amara Anders Anika Beatriz Bogdan Callum Camille Chidi Dalia Darnell Eleni Emeka
		Esther Farid Fiona Goran Greta Hamid Hana Ines Isaac Jasper Jelena Kavya Kenji Lars Leila Lucia Malik Marta Mateo Mei Nadia
		Niamh Nikhil Olga Omar Paolo Priya Quentin Rafael Rosa Sanna Sipho Tariq Thandi Tomas Uma Viktor Wanjiru Xavier Yara Yusuf Zofia`)
	familyNames = strings.Fields(`Abara Achterberg Adeyemi Bergstrom Bianchi Castellanos Chaudhry Dalgleish Delacroix Dragomir Eriksen
		Farrugia Fontaine Galloway Haddad Halloran Ibarra Iwasaki Jankowski Kapadia Kimani Kovalenko Lindqvist Machado Mbeki Moreau
		Nakamura Novak Okonkwo Oyelaran Pellegrini Petrakis Quiroga Rahimi Rasmussen Salonen Sandoval Takeda Thackeray Umarov Valente
		Varga Whitlock Wojcik Yamamoto Yildiz Zamora Zielinski`)
	places = strings.Fields(`Alderwick Ashgrove Birchmere Bramblecote Cinderhill Copperfen Dunmarrow Elmstrand Fernhollow Foxmere Glenharrow
		Hazelmoor Ironbrook Juniper Kestrel Larchfield Marlowick Nettlebed Oakhallow Pebbleford Quillon Rowanmede Saltmarsh Thistledown
		Umberley Wrenfield Yarrow`)
	trades = strings.Fields(`Analytics Architects Biotech Builders Catering Consulting Dental Energy Engineering Foods Freight Insurance
		Labs Logistics Media Outfitters Press Robotics Studios Textiles Travel Veterinary`)
	roads   = strings.Fields(`Avenue Close Crescent Drive Lane Road Street Terrace Way`)
	domains = []string{"@example.com", "@example.org", "@example.net"}
)

func person(d *dice.Dice) string  { return dice.Pick(d, givenNames) + " " + dice.Pick(d, familyNames) }
func company(d *dice.Dice) string { return dice.Pick(d, places) + " " + dice.Pick(d, trades) }

func street(d *dice.Dice) string {
	return strconv.Itoa(2+d.Below(240)) + " " + dice.Pick(d, places) + " " + dice.Pick(d, roads)
}

func email(d *dice.Dice, name string) string {
	return strings.ToLower(strings.ReplaceAll(name, " ", ".") + dice.Pick(d, domains))
}

// Shaped draws an id, with a digit for each # of the shape and a capital letter for each @. It has no I or O,
// which people misread, and its digits do not start with 0, which people drop.
func Shaped(d *dice.Dice, shape string) string {
	const letters = "ABCDEFGHJKLMNPQRSTUVWXYZ"
	id := []byte(shape)
	for i, mark := range id {
		switch {
		case mark == '@':
			id[i] = letters[d.Below(len(letters))]
		case mark == '#' && (i == 0 || shape[i-1] != '#'):
			id[i] = byte('1' + d.Below(9))
		case mark == '#':
			id[i] = byte('0' + d.Below(10))
		}
	}
	return string(id)
}

// Code draws a prefix and 1 to 12 digits. The first is never 0, which people drop.
func Code(d *dice.Dice, prefix string, digits int64) string {
	low := int64(1)
	for range min(digits, 12) - 1 {
		low *= 10
	}
	return string(strconv.AppendInt(append(make([]byte, 0, 32), prefix...), d.Between(low, low*10-1), 10))
}
