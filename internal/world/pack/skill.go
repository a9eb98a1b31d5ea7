package pack

// The skills that a case can call for. A case has one if the matching slip would change how it ends.
const (
	SkillAudit       = "audit"
	SkillChoose      = "choose"
	SkillConditional = "conditional"
	SkillOrder       = "order"
	SkillDoubt       = "doubt"
	SkillRecompute   = "recompute"
	SkillSearch      = "search"
	SkillVersion     = "version"
	SkillDiagnose    = "diagnose"
)

// Skills lists them.
var Skills = []string{SkillAudit, SkillChoose, SkillConditional, SkillOrder, SkillDoubt, SkillRecompute, SkillSearch, SkillVersion, SkillDiagnose}
