// What every screen does: it takes the host's key out of the address.
import "./key.js";
