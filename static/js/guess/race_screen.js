// A race on a projector.
import "../rooms/turn.js";
import "../rooms/stream.js";
