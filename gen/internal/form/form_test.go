package form

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/reflector"
	"github.com/rpdu2mqtt/rpdu2mqtt/gen/internal/reflectortest"
)

func decode(t *testing.T, text string) (value any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return value
}

func TestFormSaysWhatTheTagsSay(t *testing.T) {
	files, err := Emit(reflectortest.Sound(t))
	if err != nil {
		t.Fatal(err)
	}
	document := decode(t, string(files[path]))
	for at, want := range map[string]string{
		"groups":                        `[{"title":"Other","sections":["topic","Prefix","Size","Sizes","Wait","Offset","Share","Bias","Port","On","Steps","Grid"]},{"title":"Places","sections":["Site"]}]`,
		"schema.properties.topic.title": `"Root topic"`,
		"schema.properties.Port":        `{"type":"integer","minimum":0,"maximum":65535,"title":"Port","description":"A port."}`,
		"schema.properties.Flow":        `null`,
		"schema.properties.Enable":      `null`,
		"schema.properties.Unused":      `null`,
		"uiSchema.Site.ui:order":        `["Logins","*"]`,
		"uiSchema.Wait":                 `{"ui:placeholder":"5","ui:options":{"default":5,"unit":"s"}}`,
		"uiSchema.Size.ui:placeholder":  `"Default (Large)"`,
		"uiSchema.Sizes.ui:widget":      `"checkboxes"`,
		"uiSchema.topic.ui:options": `{"default":"a/{name}","needed":true,"advanced":true,"placeholders":["name","id"],
			"showWhen":[{"sibling":"On","equals":true,"orUnset":true}]}`,
		"uiSchema.Site.Logins.additionalProperties.Key": `{"ui:widget":"password","ui:autocomplete":"new-password",
			"ui:options":{"secret":true,"variable":"RPDU2MQTT_{instance}_KEY"}}`,
	} {
		got := document
		for key := range strings.SplitSeq(at, ".") {
			got = got.(map[string]any)[key]
		}
		if !reflect.DeepEqual(got, decode(t, want)) {
			t.Errorf("%s is %v, want %s", at, got, want)
		}
	}
}

func TestAFieldIsHiddenWithTheSiblingThatControlsIt(t *testing.T) {
	root := reflectortest.Sound(t)
	root.Child("Size").When = root.Child("topic").When
	root.Child("On").Default = nil
	want := []condition{{"Size", "Large", true, false}, {"On", true, false, false}}
	if got := conditions(root.Child("Prefix")); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSchemaAddsNothingAndAdmitsWhatItHides(t *testing.T) {
	text, err := json.Marshal(schema(reflectortest.Sound(t)))
	if err != nil {
		t.Fatal(err)
	}
	for _, keyword := range []string{`"default"`, `"required"`, `"const"`} {
		if strings.Contains(string(text), keyword) {
			t.Errorf("the form would write what %s asks for into the document", keyword)
		}
	}
	compiled, err := jsonschema.CompileString("form.json", string(text))
	if err != nil {
		t.Fatal(err)
	}
	for document, valid := range map[string]bool{
		`{"Flow":{"a":1},"Enable":true,"Unused":1,"Unknown":2,"Size":""}`: true,
		`{"Port":65536}`: false, `{"Size":"Vast"}`: false, `{"Grid":{"a":{}}}`: false, `{"topic":"#"}`: false,
	} {
		if err := compiled.Validate(decode(t, document)); (err == nil) != valid {
			t.Errorf("%s: got %v, want valid: %v", document, err, valid)
		}
	}
}

func TestAConditionCanBeReversed(t *testing.T) {
	version := &reflector.Field{Key: "Version", Default: "v2c"}
	got := conditions(&reflector.Field{When: &reflector.Condition{Sibling: version, Value: "v3"}, WhenNot: true})
	if want := (condition{Sibling: "Version", Equals: "v3", Not: true}); len(got) != 1 || got[0] != want {
		t.Errorf("got %+v", got)
	}
}

func TestATagMustNameWhatTheFormCanUse(t *testing.T) {
	for want, spoil := range map[string]func(root *reflector.Field){
		"tag with: Port is no sibling with a choice tag": func(root *reflector.Field) { root.Child("Wait").With = []string{"Port"} },
		"tag with: Prot is no sibling with a choice tag": func(root *reflector.Field) { root.Child("Wait").With = []string{"Prot"} },
		"tag refers: Site is no map":                     func(root *reflector.Field) { root.Child("Prefix").Refers = "Site" },
		"tag refers: Site.*.Key is no map":               func(root *reflector.Field) { root.Child("Prefix").Refers = "Site.*.Key" },
		"tag refers: Site.Logins.*.Kye is no map":        func(root *reflector.Field) { root.Child("Prefix").Refers = "Site.Logins.*.Kye" },
	} {
		root := reflectortest.Sound(t)
		spoil(root)
		if _, err := Emit(root); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
