package dev.warptable.battle.roster;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.InputStream;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;

/** Reads a {@code .ros} into the tree that the JSON export has, so that one importer serves both. */
final class RosterXml {
    // These bound the memory of the tree. A roster of 3,000 points has about 3,000 elements and 7,000 attributes.
    private static final int MAX_ELEMENTS = 100_000;
    private static final int MAX_ATTRIBUTES = 200_000;
    private static final int MAX_TEXT = 500_000;

    private final XMLStreamReader xml;
    private int elements;
    private int attributes;

    private RosterXml(XMLStreamReader xml) {
        this.xml = xml;
    }

    /** Looks past white space, a byte-order mark and the zero bytes of UTF-16. */
    static boolean isXml(byte[] bytes) {
        for (byte b : bytes) {
            if (b > ' ') {
                return b == '<';
            }
        }
        return false;
    }

    static JsonNode read(InputStream in) {
        XMLInputFactory factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        factory.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, MAX_TEXT);
        factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, MAX_TEXT);
        try {
            return new RosterXml(factory.createXMLStreamReader(in)).document();
        } catch (XMLStreamException e) {
            Location at = e.getLocation();
            String place = at == null ? "" : "line " + at.getLineNumber() + ", column " + at.getColumnNumber();
            String problem = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            throw new RosterException(place, "this is not valid XML: " + problem);
        }
    }

    private JsonNode document() throws XMLStreamException {
        while (xml.next() != XMLStreamConstants.START_ELEMENT) {
            if (xml.getEventType() == XMLStreamConstants.DTD) {
                throw new RosterException("XML with a DOCTYPE (DTD) is not accepted, and no roster export has one");
            }
        }
        if (!xml.getLocalName().equals("roster")) {
            throw RosterGameCheck.notARoster();
        }
        ObjectNode roster = element(0);
        while (xml.hasNext()) {
            xml.next();
        }
        return roster;
    }

    /** The format alternates: an element holds lists, such as {@code selections}, and a list holds elements. */
    private ObjectNode element(int depth) throws XMLStreamException {
        if (depth > RosterEntry.MAX_DEPTH) {
            throw new RosterException("elements are nested deeper than the limit of " + RosterEntry.MAX_DEPTH);
        }
        ObjectNode node = JsonNodeFactory.instance.objectNode();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            node.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        var text = new StringBuilder();
        while (next() != XMLStreamConstants.END_ELEMENT) {
            if (xml.isStartElement()) {
                list(node, depth + 1);
            } else if (xml.isCharacters() || xml.getEventType() == XMLStreamConstants.CDATA) {
                text.append(xml.getText());
                requireAtMost(MAX_TEXT, text.length(), "characters in one element");
            }
        }
        return text.isEmpty() ? node : node.put("$text", text.toString());
    }

    private void list(ObjectNode owner, int depth) throws XMLStreamException {
        String name = xml.getLocalName();
        var items = owner.get(name) instanceof ArrayNode begun ? begun : owner.putArray(name);
        while (next() != XMLStreamConstants.END_ELEMENT) {
            if (xml.isStartElement()) {
                items.add(element(depth + 1));
            }
        }
    }

    private int next() throws XMLStreamException {
        int event = xml.next();
        if (xml.isStartElement()) {
            attributes += xml.getAttributeCount() + xml.getNamespaceCount();
            requireAtMost(MAX_ELEMENTS, ++elements, "elements");
            requireAtMost(MAX_ATTRIBUTES, attributes, "attributes");
        }
        return event;
    }

    private static void requireAtMost(int limit, int count, String what) {
        if (count > limit) {
            throw new RosterException("the roster has more than the limit of " + limit + " " + what);
        }
    }
}
