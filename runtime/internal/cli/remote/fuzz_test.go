package remote

import (
	"testing"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
)

func FuzzNames(f *testing.F) {
	f.Add("db", "DB ", "a:2", "a/A1:1")
	f.Fuzz(func(t *testing.T, key, equipmentName, firstName, secondName string) {
		r := rack{equipment: []api.EquipmentStatus{{ID: key, Name: equipmentName}}, outlets: make([]api.Outlet, 2)}
		for i, name := range []string{firstName, secondName} {
			o := &r.outlets[i]
			o.Instance, o.Device, o.Index, o.Number, o.Name = "a", "A1", i, i+1, name
		}
		for _, each := range r.targets() {
			if found, err := r.find(r.uniqueName(each)); err != nil || found != each {
				t.Errorf("%q does not name %s: %v", r.uniqueName(each), r.describe(each), err)
			}
			if found, err := r.find(each.displayName()); err == nil && found != each && found.fullName() != each.displayName() {
				t.Errorf("the name of %s would switch %s", r.describe(each), r.describe(found))
			}
		}
	})
}
