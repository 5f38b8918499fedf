package main

import (
	"testing"
	"time"
)

func TestDeliveryCountsOnlyWholePolls(t *testing.T) {
	s, from := newSubscriber(), time.Now()
	for _, id := range []string{"A", "silent"} {
		s.expect(id, firstTopic)
		s.expect(id, "alarm")
	}
	s.expect("silent", "name") // which A need not send, and cannot send in place of another
	arrive := func(milliseconds int, topics ...string) {
		for _, topic := range topics {
			s.receive([]byte(parentTopic+"/A/"+topic), nil, from.Add(time.Duration(milliseconds)*time.Millisecond))
		}
	}
	arrive(-500, firstTopic, "alarm")
	arrive(550, firstTopic, "alarm")
	arrive(1500, firstTopic, "name")  // one message short
	arrive(2800, firstTopic, "alarm") // late
	arrive(3500, firstTopic, "alarm")

	want := delivery{topics: 3, messages: 8, whole: 3, heardWhole: 1, due: 8, delivered: 3, onTime: 2}
	if got, err := s.delivery(from, 4*time.Second, time.Second); got != want || err != nil {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
}
