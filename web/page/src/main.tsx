import { render } from "preact";
import "./styles/index.css";

render(<h1>Lights Out</h1>, document.getElementById("app") ?? document.body);
