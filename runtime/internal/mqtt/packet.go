package mqtt

import (
	"encoding/binary"

	"github.com/eclipse/paho.golang/packets"
)

const timestampProperty = "timestamp"

// appendPublish appends a PUBLISH packet, at QoS 1 if it has an identifier. paho's encoder allocates
// a dozen times for each packet, which would be two thirds of all the garbage of a poll.
func appendPublish(to []byte, m *Message, id uint16) []byte {
	var properties int
	if m.ContentType != "" {
		properties += 1 + 2 + len(m.ContentType)
	}
	if m.Timestamp != "" {
		properties += 1 + 2 + len(timestampProperty) + 2 + len(m.Timestamp)
	}
	// MQTT writes lengths as Go writes a uvarint.
	propertiesLength := binary.AppendUvarint(make([]byte, 0, binary.MaxVarintLen32), uint64(properties))
	header, remaining := packets.PUBLISH<<4, 2+len(m.Topic)+len(propertiesLength)+properties+len(m.Payload)
	if m.Retain {
		header |= 1
	}
	if id != 0 {
		header, remaining = header|1<<1, remaining+2
	}

	to = appendString(binary.AppendUvarint(append(to, header), uint64(remaining)), m.Topic)
	if id != 0 {
		to = binary.BigEndian.AppendUint16(to, id)
	}
	to = append(to, propertiesLength...)
	if m.ContentType != "" {
		to = appendString(append(to, packets.PropContentType), m.ContentType)
	}
	if m.Timestamp != "" {
		to = appendString(appendString(append(to, packets.PropUser), timestampProperty), m.Timestamp)
	}
	return append(to, m.Payload...)
}

func appendString(to []byte, text string) []byte {
	return append(binary.BigEndian.AppendUint16(to, uint16(len(text))), text...)
}
